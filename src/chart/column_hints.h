/* What to say of a series' attribute that is neither a column's name nor a sound expression. */
#pragma once

#include "model/element.h"

/* Reports it as a column that is not there, if it may be meant as one. `parses` says whether it has
 * the form of an expression. True if the expression's own fault need not be reported too. */
bool report_as_column(Context *context, const Table *table, const Attribute *attribute,
                      bool parses);
