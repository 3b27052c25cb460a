import click


@click.command()
def command() -> None:
    """Try each part, and say what needs mending.

    It uses no network and changes nothing. It exits 1 if anything is broken.
    """
    from ttp_assist.doctor import findings

    broken = False
    for part, state, sentence in findings():
        click.echo(f"{state:<7}{part:<13}{sentence}")
        broken |= state == "BROKEN"
    raise SystemExit(int(broken))
