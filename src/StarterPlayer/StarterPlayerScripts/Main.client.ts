import type { Controller } from "./Controllers/Controller";
import { PlotController } from "./Controllers/PlotController";
import { DeviceController } from "./Controllers/DeviceController";
import { AudioController } from "./Controllers/AudioController";
import { FocusController } from "./Controllers/FocusController";
import { NewsController } from "./Controllers/NewsController";
import { UiController } from "./Controllers/UiController";
import { connectToServer } from "./State/net";

const controllers: readonly Controller[] = [
	PlotController,
	DeviceController,
	AudioController,
	FocusController,
	NewsController,
	UiController,
];

for (const controller of controllers) controller.start();
connectToServer();
