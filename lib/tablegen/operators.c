/* The table of bang operators. */
#include "tablegen/operators.h"

const Operator cn_td_operators[VALUE_KIND_COUNT] = {
    [OP_ADD] = {"add", "ii", 2, 'i', cn_td_fold_arithmetic, OPERATOR_CHAINS},
    [OP_SUB] = {"sub", "ii", 2, 'i', cn_td_fold_arithmetic},
    [OP_MUL] = {"mul", "ii", 2, 'i', cn_td_fold_arithmetic, OPERATOR_CHAINS},
    [OP_DIV] = {"div", "ii", 2, 'i', cn_td_fold_arithmetic},
    [OP_AND] = {"and", "ii", 2, 'i', cn_td_fold_arithmetic, OPERATOR_CHAINS},
    [OP_OR] = {"or", "ii", 2, 'i', cn_td_fold_arithmetic, OPERATOR_CHAINS},
    [OP_XOR] = {"xor", "ii", 2, 'i', cn_td_fold_arithmetic, OPERATOR_CHAINS},
    [OP_SHL] = {"shl", "ii", 2, 'i', cn_td_fold_arithmetic},
    [OP_SRA] = {"sra", "ii", 2, 'i', cn_td_fold_arithmetic},
    [OP_SRL] = {"srl", "ii", 2, 'i', cn_td_fold_arithmetic},
    [OP_NOT] = {"not", "i", 1, 'i', cn_td_fold_arithmetic},
    [OP_LOGTWO] = {"logtwo", "i", 1, 'i', cn_td_fold_arithmetic},

    [OP_EQ] = {"eq", "cc", 2, 'b', cn_td_fold_logic},
    [OP_NE] = {"ne", "cc", 2, 'b', cn_td_fold_logic},
    [OP_LT] = {"lt", "kk", 2, 'b', cn_td_fold_logic},
    [OP_LE] = {"le", "kk", 2, 'b', cn_td_fold_logic},
    [OP_GT] = {"gt", "kk", 2, 'b', cn_td_fold_logic},
    [OP_GE] = {"ge", "kk", 2, 'b', cn_td_fold_logic},
    [OP_IF] = {"if", "iaa", 3, '*', cn_td_fold_logic},
    [OP_COND] = {"cond", "ia", 2, '*', cn_td_fold_logic},
    [OP_INITIALIZED] = {"initialized", "a", 1, 'i', cn_td_fold_logic},
    [OP_SIZE] = {"size", "z", 1, 'i', cn_td_fold_logic},
    [OP_EMPTY] = {"empty", "z", 1, 'i', cn_td_fold_logic},

    [OP_STRCONCAT] = {"strconcat", "ss", 2, 's', cn_td_fold_string, OPERATOR_CHAINS},
    [OP_INTERLEAVE] = {"interleave", "ls", 2, 's', cn_td_fold_string},
    [OP_SUBST] = {"subst", "aaa", 3, '*', cn_td_fold_string},
    [OP_SUBSTR] = {"substr", "sii", 2, 's', cn_td_fold_string},
    [OP_FIND] = {"find", "ssi", 2, 'i', cn_td_fold_string},
    [OP_TOLOWER] = {"tolower", "s", 1, 's', cn_td_fold_string},
    [OP_TOUPPER] = {"toupper", "s", 1, 's', cn_td_fold_string},
    [OP_MATCH] = {"match", "ss", 2, 'b', cn_td_fold_string},
    [OP_REPR] = {"repr", "a", 1, 's', cn_td_fold_string},

    [OP_LISTCONCAT] = {"listconcat", "ll", 2, '*', cn_td_fold_list, OPERATOR_CHAINS},
    [OP_LISTSPLAT] = {"listsplat", "ai", 2, '*', cn_td_fold_list},
    [OP_LISTREMOVE] = {"listremove", "ll", 2, '*', cn_td_fold_list},
    [OP_LISTFLATTEN] = {"listflatten", "l", 1, '*', cn_td_fold_list},
    [OP_HEAD] = {"head", "l", 1, '*', cn_td_fold_list},
    [OP_TAIL] = {"tail", "l", 1, '*', cn_td_fold_list},
    [OP_RANGE] = {"range", "iii", 1, '*', cn_td_fold_list},
    [OP_FOREACH] = {"foreach", "aza", 3, '*', cn_td_fold_list},
    [OP_FILTER] = {"filter", "ali", 3, '*', cn_td_fold_list},
    [OP_FOLDL] = {"foldl", "alaaa", 5, '*', cn_td_fold_list},
    [OP_ELEMENT] = {"element", "li", 2, '*', cn_td_fold_list, OPERATOR_IS_INTERNAL},
    [OP_SLICE] = {"slice", "ll", 2, '*', cn_td_fold_list, OPERATOR_IS_INTERNAL},
    [OP_SPAN] = {"span", "ii", 2, '*', cn_td_fold_list, OPERATOR_IS_INTERNAL},

    [OP_DAG] = {"dag", "all", 3, 'd', cn_td_fold_dag},
    [OP_CON] = {"con", "dd", 2, 'd', cn_td_fold_dag, OPERATOR_CHAINS},
    [OP_GETDAGOP] = {"getdagop", "d", 1, 'T', cn_td_fold_dag,
                     OPERATOR_TAKES_TYPE | OPERATOR_TYPE_IS_OPTIONAL},
    [OP_SETDAGOP] = {"setdagop", "dr", 2, 'd', cn_td_fold_dag},
    [OP_GETDAGOPNAME] = {"getdagopname", "d", 1, 's', cn_td_fold_dag},
    [OP_SETDAGOPNAME] = {"setdagopname", "ds", 2, 'd', cn_td_fold_dag},
    [OP_GETDAGARG] = {"getdagarg", "dk", 2, 'T', cn_td_fold_dag, OPERATOR_TAKES_TYPE},
    [OP_SETDAGARG] = {"setdagarg", "dka", 3, 'd', cn_td_fold_dag},
    [OP_GETDAGNAME] = {"getdagname", "di", 2, 's', cn_td_fold_dag},
    [OP_SETDAGNAME] = {"setdagname", "dks", 3, 'd', cn_td_fold_dag},

    [OP_CAST] = {"cast", "a", 1, 'T', cn_td_fold_type, OPERATOR_TAKES_TYPE},
    [OP_ISA] = {"isa", "a", 1, 'i', cn_td_fold_type, OPERATOR_TAKES_TYPE},
    [OP_EXISTS] = {"exists", "s", 1, 'i', cn_td_fold_type, OPERATOR_TAKES_TYPE},
    [OP_INSTANCES] = {"instances", "s", 0, '*', cn_td_fold_type, OPERATOR_TAKES_TYPE},
};

const Value *cn_td_fold_error(const Fold *fold, const char *format, ...) {
  CN_LOCAL_BUFFER(message);
  const Operator *operator = &cn_td_operators[fold->shape->kind];
  if (!(operator->flags & OPERATOR_IS_INTERNAL))
    cn_buffer_format(&message, "in '!%s', ", operator->name);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&message, format, arguments);
  va_end(arguments);
  cn_td_error(fold->td, fold->shape->at, "%s", cn_buffer_view(&message).data);
  return nullptr;
}
