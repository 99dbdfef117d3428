"""The rule writer's tools: looking rules up, starting one, and seeing what clingo is given."""
