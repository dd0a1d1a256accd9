/* The compact formatter for hand-written syntax. */
#include "text/print/state.h"

static void print_attrs(CnPrinter *printer, CnAttrs attrs) {
  for (size_t i = 0; i < attrs.size; i++) {
    cn_print_comma(printer, i);
    cn_print_attr(printer, attrs.data[i]);
  }
}

#define DIRECTIVE(letter, Type, print)                                                             \
  case letter:                                                                                     \
    print(printer, va_arg(*arguments, Type));                                                      \
    break

static void print_directive(CnPrinter *printer, char letter, va_list *arguments) {
  switch (letter) {
    DIRECTIVE('v', CnValue *, cn_print_value);
    DIRECTIVE('V', CnValues, cn_print_values);
    DIRECTIVE('t', CnType *, cn_print_type);
    DIRECTIVE('T', CnTypes, cn_print_types);
    DIRECTIVE('a', CnAttr *, cn_print_attr);
    DIRECTIVE('A', CnAttrs, print_attrs);
    DIRECTIVE('s', const char *, cn_print_text);
    DIRECTIVE('S', CnStr, cn_print_str);
    DIRECTIVE('d', int, cn_print_i64);
    DIRECTIVE('u', unsigned, cn_print_u64);
    DIRECTIVE('l', int64_t, cn_print_i64);
    DIRECTIVE('L', CnI64s, cn_print_i64s);
    DIRECTIVE('b', CnBlock *, cn_print_successor);
    DIRECTIVE('@', CnAttr *, cn_print_symbol_name);
  default:
    assert(letter == '%' && "unknown directive");
    cn_print_char(printer, letter);
  }
}

void cn_printf(CnPrinter *printer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  for (; *format; format++) {
    if (*format == '%' && format[1])
      print_directive(printer, *++format, &arguments);
    else if (*format == '\n')
      cn_print_newline(printer);
    else
      cn_print_char(printer, *format);
  }
  va_end(arguments);
}
