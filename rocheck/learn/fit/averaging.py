def consensus(search):
    return search.best.tree
