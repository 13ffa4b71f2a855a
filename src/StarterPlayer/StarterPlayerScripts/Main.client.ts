import type { Controller } from "./Controllers/Controller";
import { connectToServer } from "./State/net";

const controllers: readonly Controller[] = [];

for (const controller of controllers) controller.start();
connectToServer();
