"""The bundled games. Each has a folder with its ruleset and booklet, and any code that those cannot replace."""
