from vvsdk.cli import main

main()
