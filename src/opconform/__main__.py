from opconform.cli import main

main(prog_name="opconform")
