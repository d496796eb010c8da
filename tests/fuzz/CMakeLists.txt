gobang_fuzzer(records SOURCES records_fuzzer.cpp LINK gobang::records)
