import { atom, type Atom } from "@rbxts/charm";
import type { AppId } from "client/UI/Phone/apps";
import type { Text, TextValues } from "shared/Locale";

/** Somewhere to walk to, and the prompt to press there. */
export interface Errand {
	/** On the floor, in plot space. */
	readonly spot: Vector3;
	readonly prompt?: string;
}

/** The one thing that the guide asks for now. */
export interface Guidance {
	/** Tells one request from the next. */
	readonly id: string;
	readonly icon: string;
	readonly text: Text;
	readonly values?: TextValues;
	readonly errand?: Errand;
	/** Where on the phone it is done, and the name of the button to press there. */
	readonly phone?: { readonly app: AppId; readonly button: (detail: number | undefined) => string };
}

export const guidance: Atom<Guidance | undefined> = atom<Guidance>();

/** The name of the button that the guide wants pressed. */
export const guidedButton: Atom<string | undefined> = atom<string>();
