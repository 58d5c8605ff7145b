import re

from common.tables.workbook import *

EXCEL_ROWS = 1_048_576
EMPTY_ROWS = re.compile(
    rb"(?:<row\b[^<>]*+(?:(?<=/)>|>(?:<c\b[^<>]*+(?:(?<=/)>|></c>))*+</row>))++"
)
