gobang_fuzzer(records SOURCES records_fuzzer.cpp LINK gobang::diagram)
gobang_fuzzer(trf SOURCES trf_fuzzer.cpp LINK gobang::records)
gobang_fuzzer(protocol SOURCES protocol_fuzzer.cpp LINK gobang::net)
