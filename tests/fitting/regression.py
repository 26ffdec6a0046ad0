"""Ridge regression, for the programs that fit weights."""

import numpy as np


def regress(rows, targets, ridge):
    """The coefficients that best predict the targets from the rows. `ridge` pulls each towards zero."""
    matrix = np.array(rows, dtype=float)
    penalty = ridge * np.identity(matrix.shape[1])
    return np.linalg.solve(matrix.T @ matrix + penalty, matrix.T @ np.array(targets, dtype=float)).tolist()
