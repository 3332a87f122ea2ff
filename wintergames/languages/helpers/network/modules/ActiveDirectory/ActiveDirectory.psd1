# This empty module lets `Import-Module ActiveDirectory` succeed, and hides the real one on Windows.
# The stand-ins for its commands are loaded already.
@{
    ModuleVersion     = '1.0.1.0'
    FunctionsToExport = @()
    CmdletsToExport   = @()
    AliasesToExport   = @()
}
