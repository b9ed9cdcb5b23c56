cubetab_test(definition SOURCES definition_test.cpp USES cubetab_definition)
