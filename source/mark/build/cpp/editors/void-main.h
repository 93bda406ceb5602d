// Lets a student's main return void, by giving it another name, and calling it from a real main.
void students_main();
int main() {
	students_main();
	return 0;
}
#undef main
#define main(...) students_main()
