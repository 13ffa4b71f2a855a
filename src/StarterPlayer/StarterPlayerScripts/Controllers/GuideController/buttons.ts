import { question } from "client/State/confirm";
import { guidance, type Guidance } from "client/State/pointer";
import { shownPrompt } from "client/State/prompts";
import { menu, screen } from "client/State/screens";
import { ownPlotId } from "client/State/shops";
import { plotOrigin } from "shared/Config/Layout";

/** Prompts of one name are told apart by how near they are to the ring, in studs. */
const PROMPT_TO_RING = 3.6;

function onHud({ errand, phone }: Guidance): string | undefined {
	if (!errand) return phone && "Phone";
	const prompt = shownPrompt()?.prompt;
	const point = prompt?.Parent;
	if (prompt?.Name !== errand.prompt || !point?.IsA("Attachment")) return undefined;
	const { X, Z } = point.WorldPosition.sub(plotOrigin(ownPlotId()).mul(errand.spot));
	return new Vector2(X, Z).Magnitude <= PROMPT_TO_RING ? `Prompt.${errand.prompt}` : undefined;
}

/** The button that leads towards what the guide asks, from whichever screen is up. */
export function nextButton(): string | undefined {
	const [wanted, up, open] = [guidance(), screen(), menu()];
	if (!wanted) return undefined;
	// This offer comes unasked, and the guide never leads to spending Robux.
	if (question()?.item === "starterPack") return "No";
	if (up === "hud") return onHud(wanted);
	if (up === "levelUp" || up === "welcomeBack") return "Continue";
	if (up === "thief") return "StopThief";
	if (up === "orderCard") return wanted.id === "order" ? "MakeIt" : undefined;
	if (up === "freestyle") return wanted.id === "bench" ? "Resume" : undefined;
	if (up !== "phone" || open?.kind !== "phone" || !wanted.phone) return undefined;
	if (open.app === undefined) return `App.${wanted.phone.app}`;
	return open.app === wanted.phone.app ? wanted.phone.button(open.detail) : undefined;
}
