import React from "@rbxts/react";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { useAtom } from "client/UI/hooks";
import { Gradually } from "client/UI/kit";
import { visitText } from "shared/Locale/social";
import { Notice, Page } from "../../parts";
import { JoinTown } from "./JoinTown";
import { Shops } from "./Shops";
import { Together } from "./Together";

const isTravelling = selectPlayer("isTravelling");

/** Its one detail page is where a town's code is typed. */
export function Visit({ detail }: { readonly detail?: number }): React.Element {
	if (useAtom(isTravelling)) return <Notice emoji="🚌" text={tr(visitText.travelling)} />;
	if (detail !== undefined) return <JoinTown />;
	return (
		<Page>
			<Gradually perFrame={1} items={[<Shops key="Shops" />, <Together key="Together" />]} />
		</Page>
	);
}
