// Each file of commands declares its own, with their arguments.
#pragma once

#include "ui/cli/grammar.h"

namespace bellwether {

void declareRefereeCommands(Command program);
void declareBoardCommands(Command program);
void declareCameraCommands(Command program);
void declareBridgeCommands(Command program);
void declareLogCommands(Command program);
void declareTournamentCommands(Command program);
void declareSolverCommands(Command program);
void declareDoctorCommand(Command program);

inline void declareCommands(Command program) {
    program.takesCommonOptions();
    program.takesRules();
    program.takesView();
    program.takesPatience();
    declareRefereeCommands(program);
    declareBoardCommands(program);
    declareCameraCommands(program);
    declareBridgeCommands(program);
    declareLogCommands(program);
    declareTournamentCommands(program);
    declareSolverCommands(program);
    declareDoctorCommand(program);
}

}  // namespace bellwether
