add_executable(fuzz_readers readers.cpp)
target_link_libraries(fuzz_readers PRIVATE ridgeline_input ridgeline_net ridgeline_save)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
ridgeline_compile_options(fuzz_readers)

# The noise kernels read no input, and would take minutes to instrument.
target_compile_options(ridgeline_noise PRIVATE -fno-sanitize=all)
