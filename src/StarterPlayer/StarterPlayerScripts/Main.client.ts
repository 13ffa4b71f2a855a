import type { Controller } from "./Controllers/Controller";
import { PlotController } from "./Controllers/PlotController";
import { DeviceController } from "./Controllers/DeviceController";
import { AudioController } from "./Controllers/AudioController";
import { FocusController } from "./Controllers/FocusController";
import { NewsController } from "./Controllers/NewsController";
import { UiController } from "./Controllers/UiController";
import { CaseDisplayController } from "./Controllers/CaseDisplayController";
import { NpcController } from "./Controllers/NpcController";
import { connectToServer } from "./State/net";

const controllers: readonly Controller[] = [
	PlotController,
	NpcController,
	CaseDisplayController,
	DeviceController,
	AudioController,
	FocusController,
	NewsController,
	UiController,
];

for (const controller of controllers) controller.start();
connectToServer();
