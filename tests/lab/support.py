from solver.games import catalogue


def subject(game):
    return catalogue.bundle(game.name).lab.subject
