/* Types, attributes, elements and locations. */
#include "unit.h"
#include "with_context.h"

#include <cairn/affine_map.h>
#include <cairn/elements.h>
#include <cairn/location.h>
#include <cairn/subelements.h>

enum { TASKS = 8, PER_TASK = 20000 };

typedef struct Race {
  CnContext *context;
  CnAttr *seen[TASKS][PER_TASK];
} Race;

static bool make_integers(void *data, size_t task) {
  Race *race = data;
  for (int i = 0; i < PER_TASK; i++)
    race->seen[task][i] = cn_i64_attr(race->context, i);
  return true;
}

static void threads_agree_while_the_table_grows(void **state) {
  Race *race = cn_alloc(sizeof *race);
  race->context = *state;
  assert_true(cn_parallel_for(*state, TASKS, (size_t)TASKS * PER_TASK, true, make_integers, race));
  for (int task = 1; task < TASKS; task++)
    assert_memory_equal(race->seen[task], race->seen[0], sizeof race->seen[0]);
  for (int i = 0; i < PER_TASK; i++)
    assert_int_equal(cn_int_attr_value(race->seen[0][i]), i);
  cn_free(race);
}

static void dictionaries_are_sorted(void **state) {
  CnAttr *dictionary = nullptr;
  CnNamedAttr entries[20];
  for (int i = 0; i < 20; i++) {
    char letter = (char)('a' + i * 7 % 20);
    entries[i] =
        (CnNamedAttr){cn_string_attr(*state, cn_str_of(&letter, 1)), cn_i32_attr(*state, i)};
    dictionary = cn_dictionary_with(dictionary, entries[i].name, entries[i].value);
    assert_ptr_equal(cn_dictionary_get(dictionary, cn_str_of(&letter, 1)), entries[i].value);
  }
  assert_ptr_equal(dictionary, cn_dictionary_attr(*state, (CnNamedAttrs){entries, 20}));
  assert_null(
      cn_dictionary_get(cn_dictionary_with(dictionary, entries[0].name, nullptr), cn_str("a")));
}

static void memrefs_have_strides(void **state) {
  CnType *f32 = cn_float_type(*state, CN_F32);
  CnI64s shape = CN_I64S(2, CN_DYNAMIC, 4);
  CnType *plain = cn_memref_type(shape, f32, cn_identity_map(*state, 3), cn_i64_attr(*state, 0));
  assert_ptr_equal(plain, cn_memref_type(shape, f32, nullptr, nullptr));
  CnI64s expected = CN_I64S(CN_DYNAMIC, 4, 1);
  CnType *strided =
      cn_memref_type(shape, f32, cn_strided_layout_attr(*state, expected, 0), nullptr);
  CnType *types[] = {plain, strided,
                     cn_memref_type(shape, f32, cn_memref_layout_map(strided), nullptr)};
  for (size_t i = 0; i < CN_COUNT_OF(types); i++) {
    CN_LOCAL_VEC(CnI64Vec, strides);
    int64_t offset = -1;
    assert_true(cn_memref_strides(types[i], &strides, &offset));
    assert_true(cn_i64s_equal(cn_i64s_of(&strides), expected));
    assert_int_equal(offset, 0);
  }
}

static void element_counts_do_not_wrap(void **state) {
  CnType *i8 = cn_int_type(*state, 8);
  int64_t vast = INT64_C(1) << 32;
  assert_false(cn_is_elements_type(cn_tensor_type(CN_I64S(vast, vast), i8, nullptr)));
  assert_int_equal(cn_shape_product(CN_I64S(vast, vast, 0)), 0);
  CnType *wraps_in_bytes =
      cn_tensor_type(CN_I64S(INT64_C(1) << 61), cn_index_type(*state), nullptr);
  assert_null(cn_dense_from_packed(wraps_in_bytes, cn_alloc(0), 0));
}

static void dense_elements_are_stored_once(void **state) {
  CnType *i32 = cn_int_type(*state, 32);
  CnType *type = cn_tensor_type(CN_I64S(1000), i32, nullptr);
  size_t size = 1000 * sizeof(int32_t);
  int32_t *block = cn_alloc_zeroed(1, size);
  assert_ptr_equal(cn_dense_from_bytes(type, block, size),
                   cn_splat_attr(type, cn_int_attr(i32, 0)));
  block[999] = -5;
  CnAttr *dense = cn_dense_from_block(type, block, size);
  assert_ptr_equal(cn_dense_from_bytes(type, block, size), dense);
  CnAttr *reshaped = cn_dense_reshape(dense, cn_with_shape(type, CN_I64S(10, 100)));
  assert_ptr_equal(cn_dense_bytes(reshaped).data, block);
  assert_ptr_equal(cn_dense_element(reshaped, 999), cn_int_attr(i32, -5));
}

static void booleans_pack_eight_to_a_byte(void **state) {
  CnType *type = cn_tensor_type(CN_I64S(9), cn_int_type(*state, 1), nullptr);
  CnAttr *dense = cn_dense_from_packed(type, memcpy(cn_alloc(3), "\x05\x01", 3), 2);
  assert_ptr_equal(dense, cn_dense_from_bytes(type, (bool[9]){1, 0, 1, [8] = 1}, 9));
  CN_LOCAL_ARENA(arena);
  assert_str(cn_dense_packed_bytes(dense, &arena), "\x05\x01");
  assert_null(cn_dense_from_packed(type, memcpy(cn_alloc(2), "\x01", 2), 1));
}

static void sparse_elements_default_to_zero(void **state) {
  CnType *i64 = cn_int_type(*state, 64);
  CnType *type = cn_tensor_type(CN_I64S(2, 3), i64, nullptr);
  CnAttr *indices = cn_dense_from_bytes(cn_with_shape(type, CN_I64S(1, 2)), (int64_t[]){1, 2}, 16);
  CnAttr *values = cn_splat_attr(cn_with_shape(type, CN_I64S(1)), cn_int_attr(i64, 7));
  CnAttr *sparse = cn_sparse_attr(type, indices, values);
  assert_ptr_equal(cn_elements_at(sparse, 5), cn_int_attr(i64, 7));
  assert_ptr_equal(cn_elements_at(sparse, 4), cn_int_attr(i64, 0));
  assert_non_null(cn_sparse_problem(cn_with_shape(type, CN_I64S(2, 2)), indices, values));
}

static void resources_get_free_names(void **state) {
  CnResource *first = cn_resource_create(*state, cn_str("blob"));
  assert_str(cn_resource_name(cn_resource_create(*state, cn_str("blob"))), "blob_1");
  assert_ptr_equal(cn_resource_find(*state, cn_str("blob")), first);
}

static void file_locations_survive_any_size(void **state) {
  uint64_t seed = 2;
  for (int i = 0; i < 20000; i++) {
    CnAttr *file = cn_string_attr(*state, cn_str_of((const char *)&i, sizeof i));
    uint32_t line = (uint32_t)next_random(&seed) >> i % 32;
    uint32_t column = (uint32_t)next_random(&seed) >> i % 31;
    CnLoc loc = cn_file_loc(file, line, column);
    CnFileRange range = cn_file_loc_range(*state, loc);
    assert_true(range.file == file && range.line == line && range.column == column);
    assert_int_equal(cn_location_attr_value(cn_location_attr(*state, loc)).bits, loc.bits);
  }
}

static void fusing_flattens_and_drops_repeats(void **state) {
  CnAttr *name = cn_string_attr(*state, cn_str("a"));
  CnLoc file = cn_file_loc(name, 1, 2);
  CnLoc named = cn_name_loc(name, CN_UNKNOWN_LOC);
  assert_int_equal(cn_fused_loc(*state, (CnLoc[]){file, {0}, file}, 3, nullptr).bits, file.bits);
  CnLoc fused = cn_fused_loc(*state, (CnLoc[]){named, file}, 2, nullptr);
  assert_int_equal(cn_fused_loc(*state, (CnLoc[]){fused, named}, 2, nullptr).bits, fused.bits);
  assert_int_equal(cn_loc_find_file(fused).bits, file.bits);
}

static CnType *doubled(CnType *type, int times) {
  for (int i = 0; i < times; i++)
    type = cn_tuple_type(cn_type_context(type), CN_TYPES(type, type));
  return type;
}

static CnType *index_to_i32(CnType *type, void *context) {
  return cn_is_index(type) ? cn_int_type(context, 32) : nullptr;
}

static void shared_parts_are_measured_and_replaced_once(void **state) {
  CnType *vast = doubled(cn_index_type(*state), 60);
  assert_int_equal(cn_type_depth(vast), 61);
  assert_int_equal(cn_type_expanded_size(vast), UINT32_MAX);
  CnReplacer replacer = {.replace_type = index_to_i32, .data = *state};
  assert_ptr_equal(cn_replace_in_type(&replacer, vast), doubled(cn_int_type(*state, 32), 60));
  assert_ptr_equal(cn_replace_in_attr(&replacer, cn_index_attr(*state, -3)),
                   cn_i32_attr(*state, -3));
  cn_replacer_free(&replacer);

  CnAttr *reference = cn_flat_symbol_ref_attr(cn_string_attr(*state, cn_str("f")));
  CnType *tensor = cn_tensor_type(CN_I64S(1), cn_index_type(*state), reference);
  assert_true(cn_type_has_symbol_ref(doubled(tensor, 3)));
  assert_false(cn_type_has_symbol_ref(vast) || cn_type_has_aliasable(vast));
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(threads_agree_while_the_table_grows),
      cmocka_unit_test(dictionaries_are_sorted),
      cmocka_unit_test(memrefs_have_strides),
      cmocka_unit_test(element_counts_do_not_wrap),
      cmocka_unit_test(dense_elements_are_stored_once),
      cmocka_unit_test(booleans_pack_eight_to_a_byte),
      cmocka_unit_test(sparse_elements_default_to_zero),
      cmocka_unit_test(resources_get_free_names),
      cmocka_unit_test(file_locations_survive_any_size),
      cmocka_unit_test(fusing_flattens_and_drops_repeats),
      cmocka_unit_test(shared_parts_are_measured_and_replaced_once),
  };
  return cmocka_run_group_tests(tests, create_context, destroy_context);
}
