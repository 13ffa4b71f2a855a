import type { Client } from "test/engine";
import type { Stage } from "./moments";

/** Taps each button in turn, and takes a picture once the last has had its effect. */
export function tour({ world, snap }: Stage, client: Client): (picture: string, ...buttons: string[]) => void {
	return (picture, ...buttons) => {
		for (const button of buttons) client.tap(button);
		world.wait(0.7);
		snap(client, picture);
	};
}
