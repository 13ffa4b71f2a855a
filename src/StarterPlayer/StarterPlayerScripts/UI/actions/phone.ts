import { request } from "client/State/net";
import { applyPlayerPatch, playerState } from "client/State/player";
import { closeMenu, menu, screen } from "client/State/screens";
import type { Settings } from "shared/Types";
import type { AppId } from "../Phone/apps";

/** Opens an app, one of its detail pages, or with neither the home screen. */
export function openPhone(app?: AppId, detail?: number): void {
	menu({ kind: "phone", app, detail });
}

/** From a detail page to its app, to the home screen, to the shop. */
export function phoneBack(): void {
	const open = menu();
	if (open?.kind !== "phone" || open.app === undefined) closeMenu();
	else openPhone(open.detail === undefined ? undefined : open.app);
}

/** Returns false if some other screen is in the way. */
export function togglePhone(): boolean {
	if (screen() === "hud") openPhone();
	else if (screen() === "phone") closeMenu();
	else return false;
	return true;
}

/** Takes effect at once, so that the next tap builds on this one. */
export function changeSettings(changes: Partial<Settings>): void {
	const settings = { ...playerState().settings, ...changes };
	applyPlayerPatch({ set: { settings } });
	request("SetSettings", settings);
}
