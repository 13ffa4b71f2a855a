import type { Screen } from "client/State/screens";
import type { Client } from "test/engine";
import { selectionFlawsOn } from "test/engine/pictures/flaws";

const GLANCE_SEC = 0.1;
/** A screen may take this long to open and take the selection. */
const GRACE_SEC = 0.35;

/** Which test of the gamepad's tour opens each screen. The compiler asks for a new screen's. */
const TOUR_OF: Readonly<Record<Exclude<Screen, "hud" | "loading">, string>> = {
	sweep: "first case",
	orderCard: "first case",
	bench: "first case",
	reward: "first case",
	levelUp: "first case",
	welcomeBack: "shop",
	phone: "shop",
	decorate: "shop",
	freestyle: "shop",
	thief: "thief",
	offer: "richKid",
	photo: "gallery",
	galleryPrize: "gallery",
};

export interface SelectionWatch {
	readonly screen: () => Screen;
	/** Fails unless this tour has seen all its screens, and is back at the HUD. */
	readonly assertToured: (tour: string) => void;
}

/** From now on, warns if the selection is lost, hidden, cut off from a button, or kept where the stick must walk. */
export function watchSelection(client: Client): SelectionWatch {
	const { world, context } = client;
	const { screen } = client.require<typeof import("client/State/screens")>("PlayerScripts.State.screens");
	const seen = new Set<Screen>();
	let lastFineAt = world.now;

	const glance = (): void => {
		seen.add(screen());
		const isKept = screen() === "hud" && client.selected() !== undefined && client.findGui("Yes") === undefined;
		const flaw = isKept ? `${client.selected()} is still selected` : selectionFlawsOn(context).shift();
		if (flaw === undefined) lastFineAt = world.now;
		if (world.now - lastFineAt > GRACE_SEC) context.warn(`On the ${screen()} screen, ${flaw}`);
		else world.after(GLANCE_SEC, glance);
	};
	glance();

	return {
		screen,
		assertToured: (tour) => {
			world.wait(2 * GRACE_SEC);
			assert(screen() === "hud", `the tour ended on the ${screen()} screen`);
			for (const [name, owner] of pairs(TOUR_OF))
				assert(owner !== tour || seen.has(name), `${name} never opened`);
		},
	};
}
