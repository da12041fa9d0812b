gwimun_tests(rules gwimun_tools)
