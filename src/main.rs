fn main() -> std::process::ExitCode {
    guess::main()
}
