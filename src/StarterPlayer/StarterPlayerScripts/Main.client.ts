import type { Controller } from "./Controllers/Controller";
import { PlotController } from "./Controllers/PlotController";
import { CraftController } from "./Controllers/CraftController";
import { InputController } from "./Controllers/InputController";
import { DeviceController } from "./Controllers/DeviceController";
import { AudioController } from "./Controllers/AudioController";
import { FocusController } from "./Controllers/FocusController";
import { NewsController } from "./Controllers/NewsController";
import { SquareController } from "./Controllers/SquareController";
import { TownController } from "./Controllers/TownController";
import { UiController } from "./Controllers/UiController";
import { CaseDisplayController } from "./Controllers/CaseDisplayController";
import { NpcController } from "./Controllers/NpcController";
import { LoadingController } from "./Controllers/LoadingController";
import { PromptController } from "./Controllers/PromptController";
import { GuideController } from "./Controllers/GuideController";
import { StoreController } from "./Controllers/StoreController";
import { ChaseController } from "./Controllers/ChaseController";
import { connectToServer } from "./State/net";

const controllers: readonly Controller[] = [
	PlotController,
	NpcController,
	CaseDisplayController,
	DeviceController,
	AudioController,
	FocusController,
	NewsController,
	TownController,
	SquareController,
	InputController,
	CraftController,
	UiController,
	LoadingController,
	PromptController,
	GuideController,
	StoreController,
	ChaseController,
];

for (const controller of controllers) controller.start();
connectToServer();
