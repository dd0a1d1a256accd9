// RUN: cairn-tblgen -I %S/Inputs %s --header=%t.h --source=%t.c
// RUN: FileCheck %s < %t.h
// RUN: FileCheck %s --check-prefix=SOURCE < %t.c

// A file that only includes a dialect is about that dialect.
include "Demo.td"

// CHECK: extern const CnDialectClass demo_dialect;

// CHECK: extern const CnPassClass demo_tidy_pass;
// CHECK: DEMO_TIDY_ORDER_LT,
// CHECK: typedef struct DemoTidyOptions {
// CHECK-NEXT: int64_t max_steps;
// CHECK-NEXT: int order;
// CHECK-NEXT: CnStrs names;
// CHECK: DEMO_TIDY_NUM_ERASED,
// SOURCE: .anchor = "demo.switch",
// SOURCE-NEXT: {"demo","cf", nullptr}
// SOURCE: CN_OPTION_ENUM, offsetof(DemoTidyOptions, order), "gt", "lt|gt",

// CHECK: typedef enum DemoCmpiOrder {
// CHECK-NEXT: DEMO_CMPI_ORDER_LESS = 0,
// CHECK: typedef uint32_t DemoFlags;
// CHECK: #define DEMO_FLAGS_LOUD ((DemoFlags)2147483648U)

// CHECK: typedef struct DemoCostMethods {
// CHECK-NEXT: int64_t (*get_cost)(CnOp *op, CnType *class_);
// CHECK-NEXT: void (*collect)(CnOp *op, CnValueVec *values);

// CHECK: CnAttr *demo_flags_attr(CnContext *context, DemoFlags value);
// CHECK: CnType *demo_record_type(CnContext *context, CnStr name, int64_t bits, CnTypes fields);

// CHECK: DEMO_OP_NONE = -1,
// CHECK-NEXT: DEMO_OP_ADD,
// CHECK-NEXT: DEMO_OP_COMPARE,
// CHECK: CnOp *demo_build_add(CnBuilder *builder, CnValue *lhs, CnValue *rhs);
// CHECK: CnOp *demo_build_compare(CnBuilder *builder, DemoCmpiOrder order, CnValue *lhs, CnValue *rhs);
// CHECK: CnOp *demo_build_source(CnBuilder *builder, CnType *result_type);
// CHECK: CnOp *demo_build_store(CnBuilder *builder, CnValue *target, CnValue *mask, CnValues values, CnI64s strides, int64_t weight);
// CHECK: CnOp *demo_build_switch(CnBuilder *builder, unsigned region_count);

// Each hook is declared once, and ReturnLike asks for no table.
// CHECK: CnInitializeHook demo_start;
// CHECK-NEXT: CnVerifyHook demo_verify_tiled;
// CHECK-NEXT: extern const DemoCostMethods demo_add_cost;
// CHECK-NEXT: CnVerifyHook demo_always_valid;
// CHECK-NEXT: CnPassHook demo_tidy_run;
