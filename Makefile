# Short cuts to CMake and the checks; CONTRIBUTING.md describes them.

BUILD ?= build
CMAKE_FLAGS ?=
BENCH_FLAGS ?=
FUZZ_FLAGS ?= -max_total_time=60

BUILD_PACKAGES := ninja-build libc6-dev libjansson-dev libtommath-dev libxxhash-dev llvm-22-dev
FHE_PACKAGES := $(BUILD_PACKAGES) libonnx-dev libprotobuf-c-dev protobuf-c-compiler
TEST_PACKAGES := $(FHE_PACKAGES) groff-base libcmocka-dev valgrind pkgconf llvm-22-tools python3
LINT_PACKAGES := $(TEST_PACKAGES) clang-format-22 clang-tidy-22 mypy
FUZZ_PACKAGES := $(BUILD_PACKAGES) clang-22 libclang-rt-22-dev libstdc++-12-dev python3
BENCH_PACKAGES := $(BUILD_PACKAGES) mlir-22-tools python3 time

FHE_RUNTIME := examples/fhe/runtime

C_FILES = $(shell find $(wildcard include lib tools examples tests bench) \
                       -name '*.[ch]' -o -name '*.cpp' -o -name '*.inc')

.PHONY: all setup run test package fuzz docs lint format bench bench-passes bench-run bench-interpret \
        bench-api bench-fhe bench-examples clean
MAKEFLAGS += --no-print-directory

# A folder that is already configured keeps its settings, but for those in CMAKE_FLAGS.
all:
	$(if $(CMAKE_FLAGS),,@test -f $(BUILD)/build.ninja ||) cmake -B $(BUILD) -G Ninja $(CMAKE_FLAGS)
	cmake --build $(BUILD)

# cairn-fhe and all that it needs. Configuring again finds the new packages.
setup: $(FHE_RUNTIME)/node_modules/.package-lock.json
	@scripts/install_packages.sh $(FHE_PACKAGES)
	cmake -B $(BUILD) -G Ninja $(CMAKE_FLAGS)
	cmake --build $(BUILD)

$(FHE_RUNTIME)/node_modules/.package-lock.json: $(FHE_RUNTIME)/package-lock.json
	cd $(FHE_RUNTIME) && npm ci --omit=dev

run:
	@scripts/install_packages.sh $(BUILD_PACKAGES)
	@$(MAKE) all
	$(BUILD)/bin/cairn-opt examples/first.mlir --canonicalize --cse -o $(BUILD)/first.mlir
	@cat $(BUILD)/first.mlir
	$(BUILD)/bin/cairn-run -O2 $(BUILD)/first.mlir

test:
	@scripts/install_packages.sh $(TEST_PACKAGES)
	@$(MAKE) setup
	cmake --build $(BUILD) --target unit-tests
	ctest --test-dir $(BUILD) --output-on-failure

fuzz:
	@scripts/install_packages.sh $(FUZZ_PACKAGES)
	@$(MAKE) all
	cmake --build $(BUILD) --target fuzzers
	tests/fuzz/run.py $(BUILD) $(FUZZ_FLAGS)

docs: all
	rm -rf docs/dialects
	cp -r $(BUILD)/reference docs/dialects

# clang-tidy reads the generated headers, hence the build.
lint:
	@scripts/install_packages.sh $(LINT_PACKAGES)
	@$(MAKE) setup
	scripts/check_layers.py
	ruff check
	ruff format --check
	mypy
	cd $(FHE_RUNTIME) && npm ci && npm run lint
	@echo clang-format && clang-format-22 --dry-run --Werror $(C_FILES)
	@echo clang-tidy && printf '%s\n' $(filter %.c,$(C_FILES)) | grep -v -e /Inputs/ -e /template/ | \
	  xargs -P "$$(nproc)" -n 8 clang-tidy-22 --quiet -p $(BUILD)

format:
	@clang-format-22 -i $(C_FILES)
	ruff format

bench:
	@scripts/install_packages.sh $(BENCH_PACKAGES)
	@$(MAKE) all
	bench/compare.py --bin $(BUILD)/bin $(BENCH_FLAGS)

bench-passes:
	@scripts/install_packages.sh $(BENCH_PACKAGES) libmlir-22-dev
	@$(MAKE) all
	bench/passes.py --bin $(BUILD)/bin $(BENCH_FLAGS)

bench-run:
	@scripts/install_packages.sh $(BENCH_PACKAGES) libmlir-22-dev
	@$(MAKE) all
	bench/run.py --bin $(BUILD)/bin $(BENCH_FLAGS)

bench-interpret: all
	bench/interpret.py --bin $(BUILD)/bin $(BENCH_FLAGS)

bench-api:
	@scripts/install_packages.sh $(BENCH_PACKAGES) clang-22 libmlir-22-dev libstdc++-12-dev
	@$(MAKE) all
	cmake --build $(BUILD) --target api-benchmarks
	bench/api.py --bin $(BUILD)/bin $(BENCH_FLAGS)

bench-fhe: setup
	bench/fhe.py --bin $(BUILD)/bin $(BENCH_FLAGS)

bench-examples:
	@scripts/install_packages.sh $(BUILD_PACKAGES) python3
	@$(MAKE) all
	bench/poly_mul.py --bin $(BUILD)/bin
	bench/toy_growth.py --bin $(BUILD)/bin

clean:
	rm -rf $(BUILD)
