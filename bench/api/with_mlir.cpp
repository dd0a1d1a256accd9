// The loops of with_cairn.c on MLIR's API, each in the fastest of its usual forms: a context that
// takes no locks, a top-down greedy driver, and a conversion without rollback.
#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/Dialect/Func/Transforms/FuncConversions.h>
#include <mlir/IR/BuiltinOps.h>
#include <mlir/Transforms/DialectConversion.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

#include <cinttypes>
#include <cstdio>
#include <ctime>
#include <string>

using namespace mlir;

namespace {

constexpr int steps = 32, walks = 10;

// The loops

void buildFunction(OpBuilder builder, int index) {
  Location loc = builder.getUnknownLoc();
  Type i32 = builder.getI32Type();
  auto function = func::FuncOp::create(builder, loc, "f" + std::to_string(index),
                                       builder.getFunctionType({i32, i32}, {i32}));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  Value x = function.getArgument(0), y = function.getArgument(1);
  Value factor = arith::ConstantOp::create(builder, loc, builder.getI32IntegerAttr(index + 2));
  for (int step = 0; step < steps; step++) {
    y = arith::AddIOp::create(builder, loc, x, y);
    Value product = arith::MulIOp::create(builder, loc, y, factor);
    x = arith::SubIOp::create(builder, loc, product, x);
  }
  func::ReturnOp::create(builder, loc, x);
}

ModuleOp create(MLIRContext &context, int functions) {
  ModuleOp module = ModuleOp::create(UnknownLoc::get(&context));
  OpBuilder builder = OpBuilder::atBlockEnd(module.getBody());
  for (int i = 0; i < functions; i++)
    buildFunction(builder, i);
  return module;
}

uint64_t walk(ModuleOp module) {
  uint64_t found = 0;
  for (int i = 0; i < walks; i++)
    module.walk([&](arith::MulIOp op) { found += !!op.getLhs().getDefiningOp<arith::AddIOp>(); });
  return found;
}

void replace(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  module.walk([&](arith::SubIOp op) {
    rewriter.setInsertionPoint(op);
    rewriter.replaceOpWithNewOp<arith::XOrIOp>(op, op.getLhs(), op.getRhs());
  });
}

void erase(ModuleOp module) {
  for (func::FuncOp function : module.getOps<func::FuncOp>()) {
    Block &body = function.front();
    while (!body.empty())
      body.back().erase();
  }
}

uint64_t unique(MLIRContext &context, int count) {
  Type i64 = IntegerType::get(&context, 64);
  ArrayAttr last;
  for (int i = 0; i < count; i++) {
    Type type = RankedTensorType::get({i, 4}, i64);
    auto text = StringAttr::get(&context, StringRef(reinterpret_cast<const char *>(&i), sizeof i));
    last = ArrayAttr::get(&context, {IntegerAttr::get(i64, i), TypeAttr::get(type), text});
  }
  return cast<IntegerAttr>(last[0]).getInt();
}

LogicalResult subiToOri(arith::SubIOp op, PatternRewriter &rewriter) {
  if (!op.getLhs().getDefiningOp<arith::MulIOp>())
    return failure();
  rewriter.replaceOpWithNewOp<arith::OrIOp>(op, op.getLhs(), op.getRhs());
  return success();
}

bool rewrite(ModuleOp module, bool byFunction) {
  RewritePatternSet patterns(module.getContext());
  patterns.add(subiToOri);
  GreedyRewriteConfig config;
  config.setUseTopDownTraversal().setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal);
  FrozenRewritePatternSet frozen(std::move(patterns));
  auto apply = [&](Operation *op) { return succeeded(applyPatternsGreedily(op, frozen, config)); };
  return byFunction ? llvm::all_of(module.getOps<func::FuncOp>(), apply) : apply(module);
}

struct WidenConstant : OpConversionPattern<arith::ConstantOp> {
  using OpConversionPattern::OpConversionPattern;
  LogicalResult matchAndRewrite(arith::ConstantOp op, OpAdaptor,
                                ConversionPatternRewriter &rewriter) const override {
    IntegerAttr wide = rewriter.getI64IntegerAttr(cast<IntegerAttr>(op.getValue()).getInt());
    rewriter.replaceOpWithNewOp<arith::ConstantOp>(op, wide);
    return success();
  }
};

template <typename Op> struct WidenBinary : OpConversionPattern<Op> {
  using OpConversionPattern<Op>::OpConversionPattern;
  LogicalResult matchAndRewrite(Op op, Op::Adaptor adaptor,
                                ConversionPatternRewriter &rewriter) const override {
    rewriter.replaceOpWithNewOp<Op>(op, adaptor.getLhs(), adaptor.getRhs());
    return success();
  }
};

bool convert(ModuleOp module) {
  MLIRContext *context = module.getContext();
  TypeConverter converter;
  converter.addConversion([](Type type) { return IntegerType::get(type.getContext(), 64); });
  RewritePatternSet patterns(context);
  patterns.add<WidenConstant, WidenBinary<arith::AddIOp>, WidenBinary<arith::MulIOp>,
               WidenBinary<arith::SubIOp>>(converter, context);
  populateFunctionOpInterfaceTypeConversionPattern<func::FuncOp>(patterns, converter);
  populateReturnOpTypeConversionPattern(patterns, converter);
  ConversionTarget target(*context);
  target.markUnknownOpDynamicallyLegal([&](Operation *op) { return converter.isLegal(op); });
  target.addDynamicallyLegalOp<func::FuncOp>(
      [&](func::FuncOp op) { return converter.isSignatureLegal(op.getFunctionType()); });
  ConversionConfig config;
  config.allowPatternRollback = false;
  return succeeded(applyPartialConversion(module, target, std::move(patterns), config));
}

// Measuring

uint64_t digest(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  module.print(stream, OpPrintingFlags().printGenericOpForm());
  uint64_t sum = 0;
  for (unsigned char c : text)
    sum = sum * 31 + c;
  return sum;
}

void measure(const char *name, auto work, auto result) {
  std::clock_t start = std::clock();
  work();
  double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%s %f %" PRIu64 "\n", name, seconds, result());
}

} // namespace

int main(int argc, char **argv) {
  int functions = argc == 2 ? std::stoi(argv[1]) : 1;
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<arith::ArithDialect, func::FuncDialect>();
  create(context, 1);

  ModuleOp module, copy;
  uint64_t answer = 1;
  auto ofAnswer = [&] { return answer; };
  auto ofModule = [&] { return answer ? digest(module) : 1; };
  auto ofCopy = [&] { return answer ? digest(copy) : 1; };
  measure("create", [&] { module = create(context, functions); }, ofModule);
  measure("walk", [&] { answer = walk(module); }, ofAnswer);
  measure("clone", [&] { copy = module.clone(); }, ofCopy);
  measure("replace", [&] { replace(copy); }, ofCopy);
  measure("erase", [&] { erase(copy); }, ofCopy);
  measure("unique-new", [&] { answer = unique(context, functions * steps); }, ofAnswer);
  measure("unique-known", [&] { answer = unique(context, functions * steps); }, ofAnswer);
  copy = module.clone();
  measure("rewrite-module", [&] { answer = rewrite(copy, false); }, ofCopy);
  copy.erase();
  copy = module.clone();
  measure("rewrite-each", [&] { answer = rewrite(copy, true); }, ofCopy);
  measure("convert", [&] { answer = convert(module); }, ofModule);
}
