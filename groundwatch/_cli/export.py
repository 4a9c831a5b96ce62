from groundwatch._cli import options


def command(data: options.Data = None, config: options.Config = None) -> None:
    """Print the stored results as JSON lines, also while the service runs."""
    from groundwatch._settings import load_settings
    from groundwatch._store import Store
    from groundwatch._store.results import all_results

    with Store(load_settings(config, data=data).data) as store:
        for stored in all_results(store):
            options.print_json_line(stored.result)
