import type { Controller } from "./Controllers/Controller";
import { PlotController } from "./Controllers/PlotController";
import { connectToServer } from "./State/net";

const controllers: readonly Controller[] = [PlotController];

for (const controller of controllers) controller.start();
connectToServer();
