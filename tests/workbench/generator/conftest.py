import pytest

import snakeasp
from tests.support import write


@pytest.fixture
def generate(tmp_path):
    def generated(text, **options):
        template = snakeasp.load_template(write(tmp_path / "t.yaml", text))
        return snakeasp.generate(template, **options)

    return generated
