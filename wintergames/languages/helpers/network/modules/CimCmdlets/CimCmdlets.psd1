# This empty module lets `Import-Module CimCmdlets` succeed, and hides the real one on Windows.
# The stand-ins for its commands are loaded already.
@{
    ModuleVersion     = '7.0.0.0'
    FunctionsToExport = @()
    CmdletsToExport   = @()
    AliasesToExport   = @()
}
