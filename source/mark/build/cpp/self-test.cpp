// Says whether the file that it is given can be read. It also needs the compiler's C and C++ libraries.
#include <cstdio>

int main(int, char **arguments) {
	delete new int;
	std::puts(std::fopen(arguments[1], "r") ? "open" : "refused");
}
