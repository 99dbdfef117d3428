"""Which rule files a puzzle loads, and how an edited one differs from the built-in one."""
