"""Markdown tables, printed a row at a time."""


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_head(*cells, rule="---"):
    print()
    print_row(*cells)
    print_row(*[rule] * len(cells))
