"""The rules in plain Python, written from their wording. Nothing here imports snakeasp.

A cell is (row, column) from 1, and a grid is a dict from cell to digit.
"""
