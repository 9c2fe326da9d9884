class K:
    conv = 0.7
    slack = 0.3
    blocks = 12
    c = 2.0
    alpha = 0.5
    tries = 3
    window = 5.0
    margin = 3.0
    avg = 1
    proj = 8.0
    temp = 1.0
    sweeps = 0
    rate = 0.05
    draws = 12
    x = 0
    y = 0
    z = 0
