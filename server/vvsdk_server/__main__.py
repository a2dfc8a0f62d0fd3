from vvsdk_server.cli import main

main()
