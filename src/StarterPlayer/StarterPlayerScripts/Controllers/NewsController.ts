import { onMessage } from "client/State/net";
import { toastRefusal } from "client/State/toasts";
import type { Controller } from "./Controller";

/** Turns what the server says into toasts and pop-ups. */
export const NewsController: Controller = {
	start: () => {
		onMessage("Refused", ({ reason }) => toastRefusal(reason));
	},
};
