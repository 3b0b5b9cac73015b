from skillcat.cli import main

main()
