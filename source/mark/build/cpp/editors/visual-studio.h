// Stands in for the headers that Visual Studio puts in a new project, such as stdafx.h.
#pragma once
#include <stdio.h>

typedef char _TCHAR;
#define _tmain main
