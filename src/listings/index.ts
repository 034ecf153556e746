// For the build only: this brings in Shiki and the text of every listing.
import { allListings, requireAnchors } from './catalog';

export { allListings, isWrongOnPurpose, listingNames, requireAnchors } from './catalog';
export { highlightListing, type HighlightedListing } from './highlight';

// A broken listing fails the build even if no page shows it.
for (const { problem, name } of allListings()) requireAnchors(problem, name, []);
