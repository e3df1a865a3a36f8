"""The whole tavern as a static site, in which Python runs on Pyodide. docs/site.md describes it."""
