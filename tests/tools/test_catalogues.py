from tools import catalogues


def test_new_messages_are_added_to_a_catalogue_untranslated(tmp_path, monkeypatch):
    header = (catalogues.LOCALE / "vi.po").read_text("utf-8").split("\n\n")[0]
    (tmp_path / "vi.po").write_text(header + "\n", "utf-8")
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    catalogues.write_catalogues(tmp_path)
    written = (tmp_path / "vi.po").read_text("utf-8")
    assert 'msgid "Options"\nmsgstr ""\n' in written
    assert 'more raindrops."\nmsgstr[0] ""\n\n' in written
