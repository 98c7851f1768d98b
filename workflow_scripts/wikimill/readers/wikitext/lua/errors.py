class ScriptError(Exception):
    """Becomes a Lua error, which the module may catch."""
