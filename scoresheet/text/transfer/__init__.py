"""The sentences of import and export. The words that the importer looks for in a file are not here."""
