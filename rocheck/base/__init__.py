"""What every other package needs: errors, files, workers and solvers."""
